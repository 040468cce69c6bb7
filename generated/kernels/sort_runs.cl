// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_0f41978bcd8769efa97eb55f(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    __global const float* restrict a1,
    int n13,
    int n14,
    int n16,
    int n18,
    int n24,
    int n25,
    int n27,
    int n31,
    int n32,
    __global long* restrict a0,
    int n47,
    int n48
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 / (uint)n6);
    int v9 = (int)((uint)v7 % (uint)n8);
    int v11 = (int)((uint)i3 % (uint)n10);
    long acc12 = 0L;
    int v15 = v5 * n13 + v9 * n14 + v11;
    int v17 = v9 * n16 + v11;
    int v19 = v17 < n18;
    float v20 = v19 ? a1[v15] : (float)0;
    int v21 = v20 == v20;
    int v22 = v20 != v20;
    for (int i23 = 0; i23 < n24; i23 += 1) {
        int v26 = v9 * n25 + i23;
        int v28 = v26 < n27;
        int v29 = v11 - i23;
        int v30 = v29 >= 1;
        int v33 = v5 * n31 + v9 * n32 + i23;
        float v34 = v28 ? a1[v33] : (float)0;
        int v35 = v20 < v34;
        int v36 = v34 != v34;
        int v37 = v36 & v21;
        int v38 = v35 | v37;
        int v39 = !v38;
        int v40 = v34 < v20;
        int v41 = v34 == v34;
        int v42 = v22 & v41;
        int v43 = v40 | v42;
        int v44 = v30 ? v39 : v43;
        int v45 = v28 & v44;
        int v46 = v45 ? 1 : 0;
        acc12 = acc12 + (long)v46;
    }
    int v49 = v5 * n47 + v9 * n48 + v11;
    a0[v49] = acc12;
}

// Check 1, forward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_97b00aa4412dd9f5ef3c0fed(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    int n14,
    int n15,
    int n17,
    __global const long* restrict a1,
    int n19,
    int n20,
    __global long* restrict a0,
    int n26,
    int n27
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 / (uint)n6);
    int v9 = (int)((uint)v7 % (uint)n8);
    int v11 = (int)((uint)i3 % (uint)n10);
    long acc12 = 0L;
    for (int i13 = 0; i13 < n14; i13 += 1) {
        int v16 = v9 * n15 + i13;
        int v18 = v16 < n17;
        int v21 = v5 * n19 + v9 * n20 + i13;
        long v22 = a1[v21];
        int v23 = v22 == (long)v11;
        int v24 = v18 & v23;
        int v25 = v24 ? i13 : 0;
        acc12 = acc12 + (long)v25;
    }
    int v28 = v5 * n26 + v9 * n27 + v11;
    a0[v28] = acc12;
}

// Check 1, forward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_467b9cca7a7f6d01aea916b6(
    int n1,
    int n4,
    int n6,
    int n8,
    long n10,
    __global const long* restrict a1,
    int n11,
    __global long* restrict a0,
    int n15
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    int v9 = (int)((uint)v7 / (uint)n8);
    int v12 = v5 * n11 + v7;
    long v13 = a1[v12];
    long v14 = (long)v9 * n10 + v13;
    int v16 = v5 * n15 + v7;
    a0[v16] = v14;
}

// Check 2, forward (x: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_009c0cfeed10f798fba9dfbc(
    int n1,
    int n4,
    int n6,
    __global const float* restrict a1,
    int n9,
    int n11,
    int n17,
    int n18,
    int n20,
    __global long* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    long acc8 = 0L;
    int v10 = v5 * n9 + v7;
    int v12 = v10 < n11;
    float v13 = v12 ? a1[v10] : (float)0;
    int v14 = v13 != v13;
    int v15 = v13 == v13;
    for (int i16 = 0; i16 < n17; i16 += 1) {
        int v19 = v5 * n18 + i16;
        int v21 = v19 < n20;
        int v22 = v7 - i16;
        int v23 = v22 >= 1;
        float v24 = v21 ? a1[v19] : (float)0;
        int v25 = v24 < v13;
        int v26 = v24 == v24;
        int v27 = v14 & v26;
        int v28 = v25 | v27;
        int v29 = !v28;
        int v30 = v13 < v24;
        int v31 = v24 != v24;
        int v32 = v31 & v15;
        int v33 = v30 | v32;
        int v34 = v23 ? v29 : v33;
        int v35 = v21 & v34;
        int v36 = v35 ? 1 : 0;
        acc8 = acc8 + (long)v36;
    }
    a0[v10] = acc8;
}

// Check 2, forward (x: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_630397d6e75fea949a24eb2c(
    int n1,
    int n4,
    int n6,
    int n10,
    int n11,
    int n13,
    __global const long* restrict a1,
    __global long* restrict a0,
    int n19
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    long acc8 = 0L;
    for (int i9 = 0; i9 < n10; i9 += 1) {
        int v12 = v5 * n11 + i9;
        int v14 = v12 < n13;
        long v15 = a1[v12];
        int v16 = v15 == (long)v7;
        int v17 = v14 & v16;
        int v18 = v17 ? i9 : 0;
        acc8 = acc8 + (long)v18;
    }
    int v20 = v5 * n19 + v7;
    a0[v20] = acc8;
}

// Check 2, forward (x: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_2cc297502c58327057d6877b(
    int n1,
    int n4,
    long n6,
    __global const long* restrict a1,
    __global long* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    long v7 = a1[i3];
    long v8 = (long)v5 * n6 + v7;
    a0[i3] = v8;
}
