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
__kernel __attribute__((vec_type_hint(float4))) void portable_95c9e886559b7985a929e495(
    int n1,
    int n6,
    __global const uchar* restrict a1,
    __global const long* restrict a2,
    __global long* restrict a0,
    int n15,
    int n16,
    __global const float* restrict a4,
    __global const long* restrict a3,
    long n23,
    long n27,
    long n30,
    long n35,
    long n38,
    int n50
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    for (int i5 = 0; i5 < n6; i5++) {
        int v7 = (int)(a1[i5]) != 0;
        int v8 = !v7;
        int v9 = i5 >= 1;
        int v10 = i5 + (-1);
        long v11 = v9 ? a2[v10] : (long)0;
        long v12 = v9 ? v11 : (-1L);
        long v13 = a2[i5];
        int v14 = v12 == v13;
        int v17 = i5 * n15 + i3 + n16;
        long v18 = v9 ? a0[v17] : (long)0;
        long v19 = v9 ? v18 : (-1L);
        long v20 = v14 ? v19 : (-1L);
        int v21 = v20 < 0L;
        int v22 = v20 >= 0L;
        int v24 = v20 < n23;
        int v25 = v22 & v24;
        long v26 = v25 ? a3[v20] : (long)0;
        long v28 = v26 * n27 + (long)i3;
        int v29 = v26 >= 0L;
        int v31 = v26 < n30;
        int v32 = v29 & v31;
        float v33 = v32 ? a4[v28] : (float)0;
        long v34 = a3[i5];
        long v36 = v34 * n35 + (long)i3;
        int v37 = v34 >= 0L;
        int v39 = v34 < n38;
        int v40 = v37 & v39;
        float v41 = v40 ? a4[v36] : (float)0;
        int v42 = v33 < v41;
        int v43 = v41 != v41;
        int v44 = v33 == v33;
        int v45 = v43 & v44;
        int v46 = v42 | v45;
        long v47 = v46 ? (long)i5 : v20;
        long v48 = v21 ? (long)i5 : v47;
        long v49 = v8 ? v20 : v48;
        int v51 = i5 * n50 + i3;
        a0[v51] = v49;
    }
}

// Check 3, forward (ids: int64, rank 1, table: float32, rank 2, bag: int64, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_70124f1ce5a11def002ce727(
    int n1,
    int n4,
    int n6,
    __global const long* restrict a1,
    __global const long* restrict a2,
    int n14,
    int n15,
    __global long* restrict faults,
    __global const uchar* restrict a0,
    long n24,
    long n27
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    int v8 = v5 >= 1;
    int v9 = v5 + (-1);
    long v10 = v8 ? a1[v9] : (long)0;
    long v11 = v8 ? v10 : (-1L);
    long v12 = a1[v5];
    int v13 = v11 == v12;
    int v16 = v5 * n14 + v7 + n15;
    long v17 = v8 ? a2[v16] : (long)0;
    long v18 = v8 ? v17 : (-1L);
    long v19 = v13 ? v18 : (-1L);
    int v20 = (int)(a0[v5]) != 0;
    int v21 = v19 >= 0L;
    int v22 = v20 & v21;
    int v23 = !v22;
    int v25 = v19 < n24;
    int v26 = v23 | v25;
    if (!v26) { faults[0] = n27; faults[1] = v19; }
}

// Check 3, forward (ids: int64, rank 1, table: float32, rank 2, bag: int64, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_1d9e115bbf59497abd97aefa(
    int n1,
    int n4,
    int n6,
    __global const long* restrict a3,
    __global const long* restrict a1,
    __global const long* restrict a2,
    int n14,
    int n15,
    long n21,
    __global long* restrict faults,
    __global const uchar* restrict a0,
    long n29,
    long n33
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    int v8 = v5 >= 1;
    int v9 = v5 + (-1);
    long v10 = v8 ? a1[v9] : (long)0;
    long v11 = v8 ? v10 : (-1L);
    long v12 = a1[v5];
    int v13 = v11 == v12;
    int v16 = v5 * n14 + v7 + n15;
    long v17 = v8 ? a2[v16] : (long)0;
    long v18 = v8 ? v17 : (-1L);
    long v19 = v13 ? v18 : (-1L);
    int v20 = v19 >= 0L;
    int v22 = v19 < n21;
    int v23 = v20 & v22;
    long v24 = v23 ? a3[v19] : (long)0;
    int v25 = (int)(a0[v5]) != 0;
    int v26 = v25 & v20;
    int v27 = !v26;
    int v28 = v24 >= 0L;
    int v30 = v24 < n29;
    int v31 = v28 & v30;
    int v32 = v27 | v31;
    if (!v32) { faults[0] = n33; faults[1] = v24; }
}

// Check 3, forward (ids: int64, rank 1, table: float32, rank 2, bag: int64, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_f4ab6421042717cfa135e3a9(
    int n1,
    int n4,
    int n6,
    __global const long* restrict a3,
    __global long* restrict faults,
    __global const uchar* restrict a0,
    __global const long* restrict a1,
    __global const long* restrict a2,
    int n16,
    int n17,
    long n26,
    long n30
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    long v8 = a3[v5];
    int v9 = (int)(a0[v5]) != 0;
    int v10 = v5 >= 1;
    int v11 = v5 + (-1);
    long v12 = v10 ? a1[v11] : (long)0;
    long v13 = v10 ? v12 : (-1L);
    long v14 = a1[v5];
    int v15 = v13 == v14;
    int v18 = v5 * n16 + v7 + n17;
    long v19 = v10 ? a2[v18] : (long)0;
    long v20 = v10 ? v19 : (-1L);
    long v21 = v15 ? v20 : (-1L);
    int v22 = v21 >= 0L;
    int v23 = v9 & v22;
    int v24 = !v23;
    int v25 = v8 >= 0L;
    int v27 = v8 < n26;
    int v28 = v25 & v27;
    int v29 = v24 | v28;
    if (!v29) { faults[0] = n30; faults[1] = v8; }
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
__kernel __attribute__((vec_type_hint(float4))) void portable_a09b3b35f50840313df02b3d(
    int n1,
    int n6,
    __global const long* restrict a2,
    long n10,
    int n13,
    long n23,
    int n27,
    __global const long* restrict a3,
    long n28,
    long n29,
    __global const float* restrict a5,
    __global const long* restrict a4,
    long n34,
    long n38,
    long n41,
    __global long* restrict a0,
    int n46,
    __global float* restrict a1
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    long acc4 = 0L;
    for (int i5 = 0; i5 < n6; i5 += 1) {
        long v7 = a2[i5];
        int v8 = v7 == (long)i3;
        int v9 = 0L <= v7;
        int v11 = v7 < n10;
        int v12 = v9 & v11;
        int v14 = i5 < n13;
        int v15 = i5 + 1;
        long v16 = v14 ? a2[v15] : (long)0;
        long v17 = v14 ? v16 : (-1L);
        int v18 = v17 != v7;
        int v19 = v12 & v18;
        int v20 = v19 ? v15 : 0;
        int v21 = v8 ? v20 : 0;
        acc4 = acc4 + (long)v21;
    }
    int v22 = acc4 >= 1L;
    int v24 = acc4 < n23;
    int v25 = v22 & v24;
    for (int i26 = 0; i26 < n27; i26++) {
        long v30 = acc4 * n28 + (long)i26 + n29;
        long v31 = v25 ? a3[v30] : (long)0;
        long v32 = v25 ? v31 : (-1L);
        int v33 = v32 >= 0L;
        int v35 = v32 < n34;
        int v36 = v33 & v35;
        long v37 = v36 ? a4[v32] : (long)0;
        long v39 = v37 * n38 + (long)i26;
        int v40 = v37 >= 0L;
        int v42 = v37 < n41;
        int v43 = v40 & v42;
        float v44 = v43 ? a5[v39] : (float)0;
        float v45 = v33 ? v44 : 0.0f;
        int v47 = i3 * n46 + i26;
        a0[v47] = v32;
        a1[v47] = v45;
    }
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
