// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (ids: int64, rank 1, table: float32, rank 2, bag: int64, rank 1, weights: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_b56423708fe115f4ce834a82(
    int n1,
    __global const long* restrict a1,
    long n6,
    __global uchar* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    long v4 = a1[i3];
    int v5 = 0L <= v4;
    int v7 = v4 < n6;
    int v8 = v5 & v7;
    int v9 = (int)(long)v8;
    uchar v10 = (uchar)v9;
    a0[i3] = v10;
}

// Check 1, forward (ids: int64, rank 1, table: float32, rank 2, bag: int64, rank 1, weights: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_1eca2cdb6239cb8e56e3ec88(
    int n1,
    __global const long* restrict a1,
    __global long* restrict faults,
    __global const uchar* restrict a0,
    long n8,
    long n12
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    long v4 = a1[i3];
    int v5 = (int)(a0[i3]) != 0;
    int v6 = !v5;
    int v7 = v4 >= 0L;
    int v9 = v4 < n8;
    int v10 = v7 & v9;
    int v11 = v6 | v10;
    if (!v11) { faults[0] = n12; faults[1] = v4; }
}

// Check 1, forward (ids: int64, rank 1, table: float32, rank 2, bag: int64, rank 1, weights: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_1a4363fade03ce4c746d570f(
    int n1,
    int n4,
    int n6,
    int n10,
    __global const long* restrict a1,
    __global const uchar* restrict a2,
    __global const float* restrict a4,
    __global const long* restrict a3,
    long n15,
    long n18,
    __global const float* restrict a5,
    __global float* restrict a0,
    int n26
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    float acc8 = 0.0f;
    for (int i9 = 0; i9 < n10; i9 += 1) {
        long v11 = a1[i9];
        int v12 = v11 == (long)v5;
        int v13 = (int)(a2[i9]) != 0;
        long v14 = a3[i9];
        long v16 = v14 * n15 + (long)v7;
        int v17 = v14 >= 0L;
        int v19 = v14 < n18;
        int v20 = v17 & v19;
        float v21 = v20 ? a4[v16] : (float)0;
        float v22 = a5[i9];
        float v23 = v21 * v22;
        float v24 = v13 ? v23 : 0.0f;
        float v25 = v12 ? v24 : 0.0f;
        acc8 = acc8 + v25;
    }
    int v27 = v5 * n26 + v7;
    a0[v27] = acc8;
}

// Check 1, backward (ids: int64, rank 1, table: float32, rank 2, bag: int64, rank 1, weights: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_9854c2c3eb5947714209692a(
    int n1,
    __global const uchar* restrict a1,
    __global const long* restrict a2,
    long n8,
    __global const long* restrict a4,
    long n13,
    int n17,
    __global const float* restrict a3,
    long n18,
    __global const float* restrict a5,
    long n21,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float acc4 = 0.0f;
    int v5 = (int)(a1[i3]) != 0;
    long v6 = a2[i3];
    int v7 = v6 >= 0L;
    int v9 = v6 < n8;
    int v10 = v7 & v9;
    long v11 = a4[i3];
    int v12 = v11 >= 0L;
    int v14 = v11 < n13;
    int v15 = v12 & v14;
    for (int i16 = 0; i16 < n17; i16 += 1) {
        long v19 = v6 * n18 + (long)i16;
        float v20 = v10 ? a3[v19] : (float)0;
        long v22 = v11 * n21 + (long)i16;
        float v23 = v15 ? a5[v22] : (float)0;
        float v24 = v20 * v23;
        float v25 = v5 ? v24 : 0.0f;
        acc4 = acc4 + v25;
    }
    a0[i3] = acc4;
}

// Check 2, forward (ids: int64, rank 1, table: float32, rank 2, bag: int64, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_afc17553c0a3c0365f64c93d(
    int n1,
    __global const long* restrict a1,
    long n6,
    __global const long* restrict a2,
    __global uchar* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    long v4 = a1[i3];
    int v5 = 0L <= v4;
    int v7 = v4 < n6;
    int v8 = v5 & v7;
    long v9 = a2[i3];
    int v10 = v9 != 1L;
    int v11 = v8 & v10;
    int v12 = (int)(long)v11;
    uchar v13 = (uchar)v12;
    a0[i3] = v13;
}

// Check 2, forward (ids: int64, rank 1, table: float32, rank 2, bag: int64, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_8d73f1a45f8c1d86013f4e9f(
    int n1,
    int n6,
    __global const long* restrict a1,
    __global const uchar* restrict a2,
    __global long* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    long acc4 = 0L;
    for (int i5 = 0; i5 < n6; i5 += 1) {
        long v7 = a1[i5];
        int v8 = v7 == (long)i3;
        int v9 = (int)(a2[i5]) != 0;
        int v10 = v9 ? 1 : 0;
        int v11 = v8 ? v10 : 0;
        acc4 = acc4 + (long)v11;
    }
    a0[i3] = acc4;
}

// Check 2, forward (ids: int64, rank 1, table: float32, rank 2, bag: int64, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_a67114ed06f1d095432032e6(
    int n1,
    int n4,
    int n6,
    int n10,
    __global const long* restrict a1,
    __global const uchar* restrict a2,
    __global const float* restrict a4,
    __global const long* restrict a3,
    long n15,
    long n18,
    __global const long* restrict a5,
    __global float* restrict a0,
    int n28
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    float acc8 = 0.0f;
    for (int i9 = 0; i9 < n10; i9 += 1) {
        long v11 = a1[i9];
        int v12 = v11 == (long)v5;
        int v13 = (int)(a2[i9]) != 0;
        long v14 = a3[i9];
        long v16 = v14 * n15 + (long)v7;
        int v17 = v14 >= 0L;
        int v19 = v14 < n18;
        int v20 = v17 & v19;
        float v21 = v20 ? a4[v16] : (float)0;
        float v22 = v13 ? v21 : 0.0f;
        float v23 = v12 ? v22 : 0.0f;
        acc8 = acc8 + v23;
    }
    long v24 = a5[v5];
    long v25 = max(v24, 1L);
    float v26 = (float)v25;
    float v27 = acc8 / v26;
    int v29 = v5 * n28 + v7;
    a0[v29] = v27;
}

// Check 2, backward (ids: int64, rank 1, table: float32, rank 2, bag: int64, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_78621356d13787256ed0f143(
    int n1,
    int n4,
    int n6,
    __global const float* restrict a1,
    int n8,
    __global const long* restrict a2,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    int v9 = v5 * n8 + v7;
    float v10 = a1[v9];
    long v11 = a2[v5];
    long v12 = max(v11, 1L);
    float v13 = (float)v12;
    float v14 = v10 / v13;
    a0[v9] = v14;
}

// Check 2, backward (ids: int64, rank 1, table: float32, rank 2, bag: int64, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_f38279212e271b62540758d5(
    int n1,
    int n4,
    int n6,
    int n10,
    __global const long* restrict a1,
    __global const uchar* restrict a2,
    __global const float* restrict a4,
    __global const long* restrict a3,
    long n15,
    long n18,
    __global float* restrict a0,
    int n24
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    float acc8 = 0.0f;
    for (int i9 = 0; i9 < n10; i9 += 1) {
        long v11 = a1[i9];
        int v12 = v11 == (long)v5;
        int v13 = (int)(a2[i9]) != 0;
        long v14 = a3[i9];
        long v16 = v14 * n15 + (long)v7;
        int v17 = v14 >= 0L;
        int v19 = v14 < n18;
        int v20 = v17 & v19;
        float v21 = v20 ? a4[v16] : (float)0;
        float v22 = v13 ? v21 : 0.0f;
        float v23 = v12 ? v22 : 0.0f;
        acc8 = acc8 + v23;
    }
    int v25 = v5 * n24 + v7;
    a0[v25] = acc8;
}

// Check 3, forward (ids: int64, rank 1, table: float32, rank 2, bag: int64, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_3125581a3c1e9deca1774bab(
    int n1,
    int n6,
    __global const uchar* restrict a1,
    int n7,
    int n13,
    __global const long* restrict a2,
    __global long* restrict a0,
    int n22,
    int n23,
    __global const float* restrict a4,
    __global const long* restrict a3,
    long n30,
    long n34,
    long n37,
    int n42,
    long n46,
    long n49,
    int n61
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    for (int i5 = 0; i5 < n6; i5++) {
        int v8 = i5 < n7;
        int v9 = (int)(v8 ? a1[i5] : (uchar)0) != 0;
        int v10 = v9 ? i5 : (-1);
        int v11 = v10 < 0;
        int v12 = i5 >= 1;
        int v14 = i5 < n13;
        int v15 = v12 & v14;
        int v16 = i5 + (-1);
        long v17 = v15 ? a2[v16] : (long)0;
        long v18 = v15 ? v17 : (-1L);
        long v19 = v8 ? a2[i5] : (long)0;
        long v20 = v8 ? v19 : (-1L);
        int v21 = v18 == v20;
        int v24 = i5 * n22 + i3 + n23;
        long v25 = v12 ? a0[v24] : (long)0;
        long v26 = v12 ? v25 : (-1L);
        long v27 = v21 ? v26 : (-1L);
        int v28 = v27 < 0L;
        int v29 = v27 >= 0L;
        int v31 = v27 < n30;
        int v32 = v29 & v31;
        long v33 = v32 ? a3[v27] : (long)0;
        long v35 = v33 * n34 + (long)i3;
        int v36 = v33 >= 0L;
        int v38 = v33 < n37;
        int v39 = v36 & v38;
        float v40 = v39 ? a4[v35] : (float)0;
        int v41 = v10 >= 0;
        int v43 = v10 < n42;
        int v44 = v41 & v43;
        long v45 = v44 ? a3[v10] : (long)0;
        long v47 = v45 * n46 + (long)i3;
        int v48 = v45 >= 0L;
        int v50 = v45 < n49;
        int v51 = v48 & v50;
        float v52 = v51 ? a4[v47] : (float)0;
        int v53 = v40 < v52;
        int v54 = v52 != v52;
        int v55 = v40 == v40;
        int v56 = v54 & v55;
        int v57 = v53 | v56;
        long v58 = v57 ? (long)v10 : v27;
        long v59 = v28 ? (long)v10 : v58;
        long v60 = v11 ? v27 : v59;
        int v62 = i5 * n61 + i3;
        a0[v62] = v60;
    }
}

// Check 3, forward (ids: int64, rank 1, table: float32, rank 2, bag: int64, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_55359ac350347d273e083f50(
    int n1,
    int n4,
    int n6,
    int n9,
    __global const long* restrict a1,
    int n15,
    __global const long* restrict a2,
    int n20,
    int n21,
    __global long* restrict faults,
    __global const uchar* restrict a0,
    long n32,
    long n35
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    int v8 = v5 >= 1;
    int v10 = v5 < n9;
    int v11 = v8 & v10;
    int v12 = v5 + (-1);
    long v13 = v11 ? a1[v12] : (long)0;
    long v14 = v11 ? v13 : (-1L);
    int v16 = v5 < n15;
    long v17 = v16 ? a1[v5] : (long)0;
    long v18 = v16 ? v17 : (-1L);
    int v19 = v14 == v18;
    int v22 = v5 * n20 + v7 + n21;
    long v23 = v8 ? a2[v22] : (long)0;
    long v24 = v8 ? v23 : (-1L);
    long v25 = v19 ? v24 : (-1L);
    int v26 = (int)(v16 ? a0[v5] : (uchar)0) != 0;
    int v27 = v26 ? v5 : (-1);
    int v28 = v27 >= 0;
    int v29 = v25 >= 0L;
    int v30 = v28 & v29;
    int v31 = !v30;
    int v33 = v25 < n32;
    int v34 = v31 | v33;
    if (!v34) { faults[0] = n35; faults[1] = v25; }
}

// Check 3, forward (ids: int64, rank 1, table: float32, rank 2, bag: int64, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_2befe7eeb2a8c312dfca622c(
    int n1,
    int n4,
    int n6,
    __global const long* restrict a3,
    int n9,
    __global const long* restrict a1,
    int n15,
    __global const long* restrict a2,
    int n20,
    int n21,
    long n27,
    __global long* restrict faults,
    __global const uchar* restrict a0,
    long n37,
    long n41
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    int v8 = v5 >= 1;
    int v10 = v5 < n9;
    int v11 = v8 & v10;
    int v12 = v5 + (-1);
    long v13 = v11 ? a1[v12] : (long)0;
    long v14 = v11 ? v13 : (-1L);
    int v16 = v5 < n15;
    long v17 = v16 ? a1[v5] : (long)0;
    long v18 = v16 ? v17 : (-1L);
    int v19 = v14 == v18;
    int v22 = v5 * n20 + v7 + n21;
    long v23 = v8 ? a2[v22] : (long)0;
    long v24 = v8 ? v23 : (-1L);
    long v25 = v19 ? v24 : (-1L);
    int v26 = v25 >= 0L;
    int v28 = v25 < n27;
    int v29 = v26 & v28;
    long v30 = v29 ? a3[v25] : (long)0;
    int v31 = (int)(v16 ? a0[v5] : (uchar)0) != 0;
    int v32 = v31 ? v5 : (-1);
    int v33 = v32 >= 0;
    int v34 = v33 & v26;
    int v35 = !v34;
    int v36 = v30 >= 0L;
    int v38 = v30 < n37;
    int v39 = v36 & v38;
    int v40 = v35 | v39;
    if (!v40) { faults[0] = n41; faults[1] = v30; }
}

// Check 3, forward (ids: int64, rank 1, table: float32, rank 2, bag: int64, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_c57a5d35d4e20aad61c680a1(
    int n1,
    int n4,
    int n6,
    __global const uchar* restrict a0,
    int n8,
    __global long* restrict faults,
    int n14,
    __global const long* restrict a1,
    __global const long* restrict a2,
    int n23,
    int n24,
    int n32,
    long n35
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    int v9 = v5 < n8;
    int v10 = (int)(v9 ? a0[v5] : (uchar)0) != 0;
    int v11 = v10 ? v5 : (-1);
    int v12 = v11 >= 0;
    int v13 = v5 >= 1;
    int v15 = v5 < n14;
    int v16 = v13 & v15;
    int v17 = v5 + (-1);
    long v18 = v16 ? a1[v17] : (long)0;
    long v19 = v16 ? v18 : (-1L);
    long v20 = v9 ? a1[v5] : (long)0;
    long v21 = v9 ? v20 : (-1L);
    int v22 = v19 == v21;
    int v25 = v5 * n23 + v7 + n24;
    long v26 = v13 ? a2[v25] : (long)0;
    long v27 = v13 ? v26 : (-1L);
    long v28 = v22 ? v27 : (-1L);
    int v29 = v28 >= 0L;
    int v30 = v12 & v29;
    int v31 = !v30;
    int v33 = v11 < n32;
    int v34 = v31 | v33;
    if (!v34) { faults[0] = n35; faults[1] = (long)v11; }
}

// Check 3, forward (ids: int64, rank 1, table: float32, rank 2, bag: int64, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_1f36cb3eef46ff6b5afcf08f(
    int n1,
    int n4,
    int n6,
    __global const long* restrict a3,
    __global const uchar* restrict a0,
    int n8,
    int n13,
    __global long* restrict faults,
    int n18,
    __global const long* restrict a1,
    __global const long* restrict a2,
    int n27,
    int n28,
    long n37,
    long n41
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    int v9 = v5 < n8;
    int v10 = (int)(v9 ? a0[v5] : (uchar)0) != 0;
    int v11 = v10 ? v5 : (-1);
    int v12 = v11 >= 0;
    int v14 = v11 < n13;
    int v15 = v12 & v14;
    long v16 = v15 ? a3[v11] : (long)0;
    int v17 = v5 >= 1;
    int v19 = v5 < n18;
    int v20 = v17 & v19;
    int v21 = v5 + (-1);
    long v22 = v20 ? a1[v21] : (long)0;
    long v23 = v20 ? v22 : (-1L);
    long v24 = v9 ? a1[v5] : (long)0;
    long v25 = v9 ? v24 : (-1L);
    int v26 = v23 == v25;
    int v29 = v5 * n27 + v7 + n28;
    long v30 = v17 ? a2[v29] : (long)0;
    long v31 = v17 ? v30 : (-1L);
    long v32 = v26 ? v31 : (-1L);
    int v33 = v32 >= 0L;
    int v34 = v12 & v33;
    int v35 = !v34;
    int v36 = v16 >= 0L;
    int v38 = v16 < n37;
    int v39 = v36 & v38;
    int v40 = v35 | v39;
    if (!v40) { faults[0] = n41; faults[1] = v16; }
}

// Check 3, forward (ids: int64, rank 1, table: float32, rank 2, bag: int64, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_2db4c7674a82e21b9c15625e(
    int n1,
    __global const long* restrict a1,
    int n4,
    __global long* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = i3 + n4;
    long v6 = a1[v5];
    int v7 = v6 < 0L;
    long v8 = v7 ? (-1L) : v6;
    a0[i3] = v8;
}

// Check 3, forward (ids: int64, rank 1, table: float32, rank 2, bag: int64, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_916d8b36d50a5ef9b29b9a11(
    int n1,
    __global const long* restrict a0,
    __global long* restrict faults,
    long n6,
    int n9,
    long n19
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    long v4 = a0[i3];
    int v5 = 0L <= v4;
    int v7 = v4 < n6;
    int v8 = v5 & v7;
    int v10 = i3 < n9;
    int v11 = i3 + 1;
    long v12 = v10 ? a0[v11] : (long)0;
    long v13 = v10 ? v12 : (-1L);
    int v14 = v13 != v4;
    int v15 = v8 & v14;
    int v16 = !v15;
    int v17 = v4 >= 0L;
    int v18 = v16 | v17;
    if (!v18) { faults[0] = n19; faults[1] = v4; }
}

// Check 3, forward (ids: int64, rank 1, table: float32, rank 2, bag: int64, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_a3a3e8ff5ddceb1810f04027(
    int n1,
    int n6,
    __global const long* restrict a4,
    long n10,
    int n13,
    long n22,
    long n24,
    long n27,
    long n30,
    long n31,
    long n34,
    long n35,
    long n37,
    long n40,
    long n41,
    long n46,
    long n48,
    int n52,
    __global const long* restrict a5,
    long n53,
    long n54,
    __global const long* restrict a6,
    long n59,
    long n60,
    __global const float* restrict a8,
    __global const long* restrict a7,
    long n67,
    long n71,
    long n74,
    long n79,
    long n83,
    long n86,
    long n99,
    long n103,
    long n106,
    __global long* restrict a2,
    int n111,
    __global float* restrict a3,
    __global long* restrict a0,
    __global long* restrict a1
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    long acc4 = 0L;
    for (int i5 = 0; i5 < n6; i5 += 1) {
        long v7 = a4[i5];
        int v8 = v7 == (long)i3;
        int v9 = 0L <= v7;
        int v11 = v7 < n10;
        int v12 = v9 & v11;
        int v14 = i5 < n13;
        int v15 = i5 + 1;
        long v16 = v14 ? a4[v15] : (long)0;
        long v17 = v14 ? v16 : (-1L);
        int v18 = v17 != v7;
        int v19 = v12 & v18;
        int v20 = v19 ? v15 : 0;
        int v21 = v8 ? v20 : 0;
        acc4 = acc4 + (long)v21;
    }
    long v23 = acc4 + n22;
    long v25 = v23 >> 6;
    int v26 = v25 >= 1L;
    int v28 = v25 < n27;
    int v29 = v26 & v28;
    long v32 = as_long(as_ulong(v25) * (ulong)n30 + (ulong)n31);
    int v33 = v32 >= 0L;
    long v36 = as_long(as_ulong(v25) * (ulong)n34 + (ulong)n35);
    int v38 = v36 < n37;
    int v39 = v33 & v38;
    long v42 = v25 * n40 + n41;
    long v43 = v39 ? a4[v42] : (long)0;
    long v44 = v39 ? v43 : (-1L);
    int v45 = v44 == (long)i3;
    int v47 = v25 >= n46;
    int v49 = v25 < n48;
    int v50 = v47 & v49;
    for (int i51 = 0; i51 < n52; i51++) {
        long v55 = acc4 * n53 + (long)i51 + n54;
        long v56 = v29 ? a5[v55] : (long)0;
        long v57 = v29 ? v56 : (-1L);
        int v58 = v57 < 0L;
        long v61 = v25 * n59 + (long)i51 + n60;
        long v62 = v50 ? a6[v61] : (long)0;
        long v63 = v50 ? v62 : (-1L);
        long v64 = v45 ? v63 : (-1L);
        int v65 = v64 < 0L;
        int v66 = v64 >= 0L;
        int v68 = v64 < n67;
        int v69 = v66 & v68;
        long v70 = v69 ? a7[v64] : (long)0;
        long v72 = v70 * n71 + (long)i51;
        int v73 = v70 >= 0L;
        int v75 = v70 < n74;
        int v76 = v73 & v75;
        float v77 = v76 ? a8[v72] : (float)0;
        int v78 = v57 >= 0L;
        int v80 = v57 < n79;
        int v81 = v78 & v80;
        long v82 = v81 ? a7[v57] : (long)0;
        long v84 = v82 * n83 + (long)i51;
        int v85 = v82 >= 0L;
        int v87 = v82 < n86;
        int v88 = v85 & v87;
        float v89 = v88 ? a8[v84] : (float)0;
        int v90 = v77 < v89;
        int v91 = v89 != v89;
        int v92 = v77 == v77;
        int v93 = v91 & v92;
        int v94 = v90 | v93;
        long v95 = v94 ? v57 : v64;
        long v96 = v65 ? v57 : v95;
        long v97 = v58 ? v64 : v96;
        int v98 = v97 >= 0L;
        int v100 = v97 < n99;
        int v101 = v98 & v100;
        long v102 = v101 ? a7[v97] : (long)0;
        long v104 = v102 * n103 + (long)i51;
        int v105 = v102 >= 0L;
        int v107 = v102 < n106;
        int v108 = v105 & v107;
        float v109 = v108 ? a8[v104] : (float)0;
        float v110 = v98 ? v109 : 0.0f;
        int v112 = i3 * n111 + i51;
        a2[v112] = v97;
        a3[v112] = v110;
    }
    long v113 = v25 + (-1L);
    a0[i3] = acc4;
    a1[i3] = v113;
}

// Check 3, forward (ids: int64, rank 1, table: float32, rank 2, bag: int64, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_eab38fb260f336278a1dcb53(
    int n1,
    int n4,
    int n6,
    __global const long* restrict a0,
    long n9,
    long n12,
    long n14,
    __global const long* restrict a3,
    long n17,
    long n23,
    __global const long* restrict a4,
    long n26,
    long n27,
    __global long* restrict faults,
    __global const long* restrict a2,
    long n35,
    __global const long* restrict a1,
    long n37,
    long n39,
    long n41,
    long n49,
    long n52
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    long v8 = a0[v5];
    long v10 = as_long(as_ulong(v8) * (ulong)n9 + (ulong)(-1L));
    int v11 = v10 >= 0L;
    long v13 = as_long(as_ulong(v8) * (ulong)n12 + (ulong)(-1L));
    int v15 = v13 < n14;
    int v16 = v11 & v15;
    long v18 = v8 * n17 + (-1L);
    long v19 = v16 ? a3[v18] : (long)0;
    long v20 = v16 ? v19 : (-1L);
    int v21 = v20 == (long)v5;
    int v22 = v8 >= 1L;
    int v24 = v8 < n23;
    int v25 = v22 & v24;
    long v28 = v8 * n26 + (long)v7 + n27;
    long v29 = v25 ? a4[v28] : (long)0;
    long v30 = v25 ? v29 : (-1L);
    long v31 = v21 ? v30 : (-1L);
    int v32 = v8 >= 0L;
    int v33 = v8 < 1L;
    int v34 = v32 & v33;
    long v36 = a1[v5];
    long v38 = v36 + n37;
    int v40 = (int)(v38 & (long)63);
    long v42 = v8 * n35 + (long)v40 * n41 + (long)v7;
    long v43 = v34 ? a2[v42] : (long)0;
    long v44 = v34 ? v43 : (-1L);
    int v45 = v44 >= 0L;
    int v46 = v31 >= 0L;
    int v47 = v45 & v46;
    int v48 = !v47;
    int v50 = v31 < n49;
    int v51 = v48 | v50;
    if (!v51) { faults[0] = n52; faults[1] = v31; }
}

// Check 3, forward (ids: int64, rank 1, table: float32, rank 2, bag: int64, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_2f045a1eebbc94d6760b1ace(
    int n1,
    int n4,
    int n6,
    __global const long* restrict a5,
    __global const long* restrict a0,
    long n9,
    long n12,
    long n14,
    __global const long* restrict a3,
    long n17,
    long n23,
    __global const long* restrict a4,
    long n26,
    long n27,
    long n33,
    __global long* restrict faults,
    __global const long* restrict a2,
    long n40,
    __global const long* restrict a1,
    long n42,
    long n44,
    long n46,
    long n54,
    long n58
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    long v8 = a0[v5];
    long v10 = as_long(as_ulong(v8) * (ulong)n9 + (ulong)(-1L));
    int v11 = v10 >= 0L;
    long v13 = as_long(as_ulong(v8) * (ulong)n12 + (ulong)(-1L));
    int v15 = v13 < n14;
    int v16 = v11 & v15;
    long v18 = v8 * n17 + (-1L);
    long v19 = v16 ? a3[v18] : (long)0;
    long v20 = v16 ? v19 : (-1L);
    int v21 = v20 == (long)v5;
    int v22 = v8 >= 1L;
    int v24 = v8 < n23;
    int v25 = v22 & v24;
    long v28 = v8 * n26 + (long)v7 + n27;
    long v29 = v25 ? a4[v28] : (long)0;
    long v30 = v25 ? v29 : (-1L);
    long v31 = v21 ? v30 : (-1L);
    int v32 = v31 >= 0L;
    int v34 = v31 < n33;
    int v35 = v32 & v34;
    long v36 = v35 ? a5[v31] : (long)0;
    int v37 = v8 >= 0L;
    int v38 = v8 < 1L;
    int v39 = v37 & v38;
    long v41 = a1[v5];
    long v43 = v41 + n42;
    int v45 = (int)(v43 & (long)63);
    long v47 = v8 * n40 + (long)v45 * n46 + (long)v7;
    long v48 = v39 ? a2[v47] : (long)0;
    long v49 = v39 ? v48 : (-1L);
    int v50 = v49 >= 0L;
    int v51 = v50 & v32;
    int v52 = !v51;
    int v53 = v36 >= 0L;
    int v55 = v36 < n54;
    int v56 = v53 & v55;
    int v57 = v52 | v56;
    if (!v57) { faults[0] = n58; faults[1] = v36; }
}

// Check 3, forward (ids: int64, rank 1, table: float32, rank 2, bag: int64, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_07e8054417204e5f069090c9(
    int n1,
    int n4,
    int n6,
    __global const long* restrict a0,
    __global const long* restrict a2,
    long n12,
    __global const long* restrict a1,
    long n14,
    long n16,
    long n18,
    __global long* restrict faults,
    long n23,
    long n26,
    long n28,
    __global const long* restrict a3,
    long n31,
    long n37,
    __global const long* restrict a4,
    long n40,
    long n41,
    long n49,
    long n52
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    long v8 = a0[v5];
    int v9 = v8 >= 0L;
    int v10 = v8 < 1L;
    int v11 = v9 & v10;
    long v13 = a1[v5];
    long v15 = v13 + n14;
    int v17 = (int)(v15 & (long)63);
    long v19 = v8 * n12 + (long)v17 * n18 + (long)v7;
    long v20 = v11 ? a2[v19] : (long)0;
    long v21 = v11 ? v20 : (-1L);
    int v22 = v21 >= 0L;
    long v24 = as_long(as_ulong(v8) * (ulong)n23 + (ulong)(-1L));
    int v25 = v24 >= 0L;
    long v27 = as_long(as_ulong(v8) * (ulong)n26 + (ulong)(-1L));
    int v29 = v27 < n28;
    int v30 = v25 & v29;
    long v32 = v8 * n31 + (-1L);
    long v33 = v30 ? a3[v32] : (long)0;
    long v34 = v30 ? v33 : (-1L);
    int v35 = v34 == (long)v5;
    int v36 = v8 >= 1L;
    int v38 = v8 < n37;
    int v39 = v36 & v38;
    long v42 = v8 * n40 + (long)v7 + n41;
    long v43 = v39 ? a4[v42] : (long)0;
    long v44 = v39 ? v43 : (-1L);
    long v45 = v35 ? v44 : (-1L);
    int v46 = v45 >= 0L;
    int v47 = v22 & v46;
    int v48 = !v47;
    int v50 = v21 < n49;
    int v51 = v48 | v50;
    if (!v51) { faults[0] = n52; faults[1] = v21; }
}

// Check 3, forward (ids: int64, rank 1, table: float32, rank 2, bag: int64, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_5307c9f3eefe79fa0a8820dd(
    int n1,
    int n4,
    int n6,
    __global const long* restrict a5,
    __global const long* restrict a0,
    __global const long* restrict a2,
    long n12,
    __global const long* restrict a1,
    long n14,
    long n16,
    long n18,
    long n23,
    __global long* restrict faults,
    long n27,
    long n30,
    long n32,
    __global const long* restrict a3,
    long n35,
    long n41,
    __global const long* restrict a4,
    long n44,
    long n45,
    long n54,
    long n58
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    long v8 = a0[v5];
    int v9 = v8 >= 0L;
    int v10 = v8 < 1L;
    int v11 = v9 & v10;
    long v13 = a1[v5];
    long v15 = v13 + n14;
    int v17 = (int)(v15 & (long)63);
    long v19 = v8 * n12 + (long)v17 * n18 + (long)v7;
    long v20 = v11 ? a2[v19] : (long)0;
    long v21 = v11 ? v20 : (-1L);
    int v22 = v21 >= 0L;
    int v24 = v21 < n23;
    int v25 = v22 & v24;
    long v26 = v25 ? a5[v21] : (long)0;
    long v28 = as_long(as_ulong(v8) * (ulong)n27 + (ulong)(-1L));
    int v29 = v28 >= 0L;
    long v31 = as_long(as_ulong(v8) * (ulong)n30 + (ulong)(-1L));
    int v33 = v31 < n32;
    int v34 = v29 & v33;
    long v36 = v8 * n35 + (-1L);
    long v37 = v34 ? a3[v36] : (long)0;
    long v38 = v34 ? v37 : (-1L);
    int v39 = v38 == (long)v5;
    int v40 = v8 >= 1L;
    int v42 = v8 < n41;
    int v43 = v40 & v42;
    long v46 = v8 * n44 + (long)v7 + n45;
    long v47 = v43 ? a4[v46] : (long)0;
    long v48 = v43 ? v47 : (-1L);
    long v49 = v39 ? v48 : (-1L);
    int v50 = v49 >= 0L;
    int v51 = v22 & v50;
    int v52 = !v51;
    int v53 = v26 >= 0L;
    int v55 = v26 < n54;
    int v56 = v53 & v55;
    int v57 = v52 | v56;
    if (!v57) { faults[0] = n58; faults[1] = v26; }
}

// Check 3, forward (ids: int64, rank 1, table: float32, rank 2, bag: int64, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_c9a5f339306b37efd5f8ba3a(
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
    int v5 = v4 < 0L;
    int v7 = v4 < n6;
    int v8 = v5 | v7;
    if (!v8) { faults[0] = n9; faults[1] = v4; }
}

// Check 3, forward (ids: int64, rank 1, table: float32, rank 2, bag: int64, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_b6566819051b1b958bdde328(
    int n1,
    __global const long* restrict a1,
    __global const long* restrict a0,
    long n6,
    __global long* restrict faults,
    long n12,
    long n16
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    long v4 = a0[i3];
    int v5 = v4 >= 0L;
    int v7 = v4 < n6;
    int v8 = v5 & v7;
    long v9 = v8 ? a1[v4] : (long)0;
    int v10 = v4 < 0L;
    int v11 = v9 >= 0L;
    int v13 = v9 < n12;
    int v14 = v11 & v13;
    int v15 = v10 | v14;
    if (!v15) { faults[0] = n16; faults[1] = v9; }
}

// Check 3, backward (ids: int64, rank 1, table: float32, rank 2, bag: int64, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_b7c5498b07950446fd1099d5(
    int n1,
    int n4,
    int n6,
    int n10,
    __global const long* restrict a2,
    __global const long* restrict a1,
    int n11,
    long n15,
    __global const float* restrict a3,
    __global float* restrict a0,
    int n23
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    float acc8 = 0.0f;
    for (int i9 = 0; i9 < n10; i9 += 1) {
        int v12 = i9 * n11 + v7;
        long v13 = a1[v12];
        int v14 = v13 >= 0L;
        int v16 = v13 < n15;
        int v17 = v14 & v16;
        long v18 = v17 ? a2[v13] : (long)0;
        int v19 = v18 == (long)v5;
        float v20 = a3[v12];
        float v21 = v14 ? v20 : 0.0f;
        float v22 = v19 ? v21 : 0.0f;
        acc8 = acc8 + v22;
    }
    int v24 = v5 * n23 + v7;
    a0[v24] = acc8;
}
