// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 2, order: int64, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_aaeb6e3bc024f86cfd198f32(
    int n1,
    __global const long* restrict a0,
    __global long* restrict faults,
    long n6,
    long n9
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    long v4 = a0[i3];
    int v5 = v4 >= 0L;
    int v7 = v4 < n6;
    int v8 = v5 & v7;
    if (!v8) { faults[0] = n9; faults[1] = v4; }
}

// Check 1, forward (x: float32, rank 2, order: int64, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_65faa3dd895f706dfdcb5163(
    int n1,
    __global const float* restrict a2,
    __global const long* restrict a1,
    long n6,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    long v4 = a1[i3];
    int v5 = v4 >= 0L;
    int v7 = v4 < n6;
    int v8 = v5 & v7;
    float v9 = v8 ? a2[v4] : (float)0;
    a0[i3] = v9;
}

// Check 1, forward (x: float32, rank 2, order: int64, rank 2)
#ifndef OG_POW_LONG
#define OG_POW_LONG
long og_pow_long(long a, long b) {
    long result = (long)1, square = a, rest = max(b, -b);
    for (int bit = 0; bit < 63 && any(-rest); bit++) {
        result = (rest & (long)1) != (long)0 ? result * square : result; square *= square; rest >>= 1;
    }
    return (b < (long)0) & (max(a, -a) != (long)1) ? (long)0 : result;
}
#endif
__kernel __attribute__((vec_type_hint(float4))) void portable_a042d711ca1480a2e265917c(
    int n1,
    int n4,
    int n6,
    int n10,
    long n11,
    __global long* restrict a0,
    int n14,
    int n15,
    int n20,
    long n23,
    long n24,
    long n25,
    int n27,
    int n28,
    int n30,
    __global const float* restrict a1,
    long n33,
    long n34,
    long n36,
    long n38,
    long n42,
    long n44,
    long n47,
    int n61,
    int n62
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    for (int i9 = 0; i9 < n10; i9++) {
        int v12 = - i9 + 1;
        long v13 = og_pow_long(n11, (long)v12);
        int v16 = v5 * n14 + v7 * n15 + i9 + (-1);
        int v17 = i9 >= 1;
        long v18 = v17 ? a0[v16] : (long)0;
        long v19 = v13 + v18;
        int v21 = v7 * n20;
        int v22 = v19 <= (long)v21;
        long v26 = (long)v5 * n23 + (long)v7 * n24 - v13 - v18 + n25;
        int v29 = v5 * n27 + n28;
        int v31 = min(v29, n30);
        int v32 = v26 >= (long)v31;
        long v35 = (long)v5 * n33 + (long)v7 * n34 - v13 - v18;
        int v37 = v35 >= n36;
        int v39 = v35 < n38;
        int v40 = v37 & v39;
        float v41 = v40 ? a1[v26] : (float)0;
        long v43 = (long)v5 * n42 + v13 + v18 + (-1L);
        long v45 = (long)v5 * n44 + v13 + v18;
        int v46 = v45 >= 1L;
        int v48 = v45 < n47;
        int v49 = v46 & v48;
        float v50 = v49 ? a1[v43] : (float)0;
        int v51 = v41 < v50;
        int v52 = v50 != v50;
        int v53 = v41 == v41;
        int v54 = v52 & v53;
        int v55 = v51 | v54;
        int v56 = !v55;
        int v57 = v32 | v56;
        int v58 = v22 & v57;
        long v59 = v58 ? v19 : v18;
        long v60 = (long)(int)v59;
        int v63 = v5 * n61 + v7 * n62 + i9;
        a0[v63] = v60;
    }
}

// Check 1, forward (x: float32, rank 2, order: int64, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_7b541cae6ed93a66aa34bfe8(
    int n1,
    int n4,
    int n6,
    int n10,
    __global const long* restrict a1,
    int n12,
    int n13,
    __global long* restrict a0,
    int n16,
    int n17,
    long n21,
    long n23,
    long n24,
    int n26,
    int n27,
    int n29,
    __global const float* restrict a2,
    long n32,
    long n33,
    long n36,
    long n40,
    long n43,
    int n59,
    int n60
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    for (int i9 = 0; i9 < n10; i9++) {
        int v11 = i9 == 0;
        int v14 = v5 * n12 + v7 * n13 + 1;
        long v15 = a1[v14];
        int v18 = v5 * n16 + v7 * n17 + i9 + (-1);
        int v19 = i9 >= 1;
        long v20 = v19 ? a0[v18] : (long)0;
        int v22 = v20 < n21;
        long v25 = (long)v5 * n23 + (long)v7 * n24 + (long)i9 - v20 + 1L;
        int v28 = v5 * n26 + n27;
        int v30 = min(v28, n29);
        int v31 = v25 >= (long)v30;
        long v34 = (long)v5 * n32 + (long)v7 * n33 + (long)i9 - v20;
        int v35 = v34 >= (-1L);
        int v37 = v34 < n36;
        int v38 = v35 & v37;
        float v39 = v38 ? a2[v25] : (float)0;
        long v41 = (long)v5 * n40 + v20;
        int v42 = v41 >= 0L;
        int v44 = v41 < n43;
        int v45 = v42 & v44;
        float v46 = v45 ? a2[v41] : (float)0;
        int v47 = v39 < v46;
        int v48 = v46 != v46;
        int v49 = v39 == v39;
        int v50 = v48 & v49;
        int v51 = v47 | v50;
        int v52 = !v51;
        int v53 = v31 | v52;
        int v54 = v22 & v53;
        int v55 = (int)(long)v54;
        long v56 = (long)v55 + v20;
        long v57 = v11 ? v15 : v56;
        long v58 = (long)(int)v57;
        int v61 = v5 * n59 + v7 * n60 + i9;
        a0[v61] = v58;
    }
}

// Check 1, forward (x: float32, rank 2, order: int64, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_9e85a22236023fbd1ea1a832(
    int n1,
    __global const long* restrict a2,
    __global const long* restrict a1,
    int n4,
    int n6,
    int n7,
    int n11,
    int n15,
    long n17,
    long n19,
    long n23,
    __global long* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v8 = (int)((uint)i3 % (uint)n7);
    int v9 = v5 * n6 + v8 + 1;
    long v10 = a1[v9];
    int v12 = v5 * n11 + v8;
    long v13 = a1[v12];
    int v14 = v10 > v13;
    int v16 = (int)((uint)i3 / (uint)n15);
    long v18 = (long)v16 * n17 + v13;
    long v20 = (long)i3 - v13 + n19;
    long v21 = v14 ? v18 : v20;
    int v22 = v21 >= 0L;
    int v24 = v21 < n23;
    int v25 = v22 & v24;
    long v26 = v25 ? a2[v21] : (long)0;
    a0[i3] = v26;
}
